package exact_test

import (
	"encoding/json"
	"fmt"
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/exact"
)

func TestReadsTheDigitsThatWereWritten(t *testing.T) {
	for input, want := range map[any]string{
		"4.90": "4,9", ".5": "0,5", "-1e3": "-1000", json.Number("2.6"): "2,6", 0.1: "0,1", 7: "7", int64(8): "8",
	} {
		number, err := exact.FromInput(input)
		Refused(t, err)
		Equal(t, fmt.Sprint(input), exact.German(number), want)
	}
}

func TestRefusesWhatIsNoUsableNumber(t *testing.T) {
	for _, input := range []any{"", "abc", "1,5", " 1", "NaN", "0x10", "1e12", "1e999999999", "1e-999", "0.1234567", true, nil} {
		_, err := exact.FromInput(input)
		Refused(t, err, "")
	}
}
