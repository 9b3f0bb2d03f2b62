package restcompat

import (
	"slices"
	"strings"
)

// Fields that end in Id although they hold no record's id. Beside a log entry's entityId stands its entity.
var notReferences = []string{"pixelId", "datatransMerchantId", "entityId"}

// referenceName is what REST calls a reference: branchId is branch, and categoryIds is categories.
func referenceName(field string) string {
	if singular, isOne := strings.CutSuffix(field, "Id"); isOne && !slices.Contains(notReferences, field) {
		return singular
	}
	singular, isMany := strings.CutSuffix(field, "Ids")
	switch {
	case !isMany:
		return field
	case strings.HasSuffix(singular, "y"):
		return strings.TrimSuffix(singular, "y") + "ies"
	case strings.HasSuffix(singular, "ch"):
		return singular + "es"
	}
	return singular + "s"
}

// enumValue is REST's spelling of a GraphQL enum value: camel case, with these exceptions.
func enumValue(enumType, name string) string {
	lower := strings.ToLower(name)
	switch enumType {
	case "Allergen", "Country", "Role":
		return name
	case "PaymentMethod", "StatisticKind":
		return strings.ReplaceAll(lower, "_", "-")
	case "TokenScope":
		return strings.ReplaceAll(lower, "_", ":")
	case "WebhookEvent":
		return strings.ReplaceAll(lower, "_", ".")
	case "SiteType":
		return lower
	}
	words := strings.Split(lower, "_")
	for i, word := range words[1:] {
		words[i+1] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}
