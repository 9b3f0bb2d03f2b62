package pricing

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"theke/domain/fault"
)

const maxZipCodes = 2000

// Postcodes have four digits in Austria, Switzerland and Liechtenstein, and five in Germany.
var (
	zipCodeLengths = []int{4, 5}
	typedZipCode   = regexp.MustCompile(`^\s*(?:[A-Za-z]{1,2}[ -]*)?(\d{4,5})\s*$`)
	zipCodeEntry   = regexp.MustCompile(`^(\d{4,5}|\d{4}-\d{4}|\d{5}-\d{5}|\d{1,4}\*)$`)
)

// ReadZipCode finds the digits in what a customer typed, such as "A-1070". It is empty if that is
// no postcode.
func ReadZipCode(typed string) string {
	if match := typedZipCode.FindStringSubmatch(typed); match != nil {
		return match[1]
	}
	return ""
}

// HasZipCodes reports whether the postcode decides who is in the area, rather than the customer.
func (a DeliveryArea) HasZipCodes() bool { return len(a.ZipCodes) > 0 }

// Covers reports whether the area lists a postcode, as ReadZipCode returns it.
func (a DeliveryArea) Covers(zipCode string) bool {
	return slices.ContainsFunc(a.ZipCodes, func(entry string) bool {
		if prefix, isPrefix := strings.CutSuffix(entry, "*"); isPrefix {
			return strings.HasPrefix(zipCode, prefix)
		}
		first, last := endsOf(entry)
		return len(zipCode) == len(first) && first <= zipCode && zipCode <= last
	})
}

// endsOf takes a single postcode for a range of one.
func endsOf(entry string) (first, last string) {
	first, last, _ = strings.Cut(entry, "-")
	return first, cmp.Or(last, first)
}

func validateZipCodes(entries []string) error {
	if err := fault.AtMost(maxZipCodes, len(entries)); err != nil {
		return err
	}
	for _, entry := range entries {
		if !zipCodeEntry.MatchString(entry) {
			return fault.Invalidf(
				"„%.40s“ ist keine Postleitzahl. Möglich sind Angaben wie 1070, 1010-1090 oder 12*.", entry)
		}
		if first, last := endsOf(entry); first > last {
			return fault.Invalidf("Der Bereich „%s“ muss mit der kleineren Postleitzahl beginnen.", entry)
		}
	}
	return nil
}

// span is a run of equally long postcodes in the area at an index.
type span struct {
	first, last string
	area        int
}

// spansOf lists the runs of all areas, short postcodes first and each length in ascending order.
func spansOf(areas []DeliveryArea) []span {
	var spans []span
	for i, area := range areas {
		for _, entry := range area.ZipCodes {
			prefix, isPrefix := strings.CutSuffix(entry, "*")
			if !isPrefix {
				first, last := endsOf(entry)
				spans = append(spans, span{first, last, i})
				continue
			}
			for _, length := range zipCodeLengths {
				free := length - len(prefix)
				spans = append(spans, span{prefix + strings.Repeat("0", free), prefix + strings.Repeat("9", free), i})
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int {
		return cmp.Or(cmp.Compare(len(a.first), len(b.first)), cmp.Compare(a.first, b.first))
	})
	return spans
}

// refuseSharedZipCodes names the first postcode that two areas list, at the later of them.
func refuseSharedZipCodes(areas []DeliveryArea) error {
	var furthest span
	for _, next := range spansOf(areas) {
		overlaps := len(next.first) == len(furthest.last) && next.first <= furthest.last
		if overlaps && next.area != furthest.area {
			earlier, later := min(next.area, furthest.area), max(next.area, furthest.area)
			return fault.New(fault.AlreadyUsed, "Die Postleitzahl %s gehört schon zum Gebiet „%s“.",
				next.first, areas[earlier].Area).At("zipCodes").At(fault.Index("", later))
		}
		if !overlaps || next.last > furthest.last {
			furthest = next
		}
	}
	return nil
}
