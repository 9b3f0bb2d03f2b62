package webhook

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestTheSignatureMatchesTheStandardsExample(t *testing.T) {
	signature, err := Sign("msg_p5jXN8AQM9LWM0D4loKWxJek", time.Unix(1614265330, 0), `{"test": 2432232314}`,
		"whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw")
	require.NoError(t, err)
	require.Equal(t, "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=", signature)
}

func TestRetriesLastAboutThreeDays(t *testing.T) {
	var total time.Duration
	for attempt := 1; attempt < retries.Attempts; attempt++ {
		total += retries.DelayAfter(attempt)
	}
	require.InDelta(t, 72, total.Hours(), 2)
}
