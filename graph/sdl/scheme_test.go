package sdl_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph/sdl"
)

// The conventions of docs/api.md, checked on the published schema.

func published(t *testing.T) (*ast.Schema, []*ast.Definition) {
	t.Helper()
	text, err := os.ReadFile("../../schema.graphql")
	require.NoError(t, err)
	schema, err := gqlparser.LoadSchema(&ast.Source{Input: string(text)})
	require.NoError(t, err)
	schema.Query.Fields = slices.DeleteFunc(schema.Query.Fields, func(field *ast.FieldDefinition) bool {
		return strings.HasPrefix(field.Name, "__")
	})
	var types []*ast.Definition
	for _, definition := range schema.Types {
		if !definition.BuiltIn {
			types = append(types, definition)
		}
	}
	return schema, types
}

// A description of a unit or a weekday would only repeat its name.
var selfExplaining = []string{"HoursType", "LeadTimeType", "Unit"}

func TestEverythingIsDescribed(t *testing.T) {
	schema, types := published(t)
	for _, definition := range types {
		assert.NotEmpty(t, definition.Description, definition.Name)
		for _, field := range definition.Fields {
			assert.NotEmpty(t, field.Description, "%s.%s", definition.Name, field.Name)
			for _, argument := range field.Arguments {
				assert.NotEmpty(t, argument.Description, "%s.%s(%s)", definition.Name, field.Name, argument.Name)
			}
		}
		for _, value := range definition.EnumValues {
			assert.True(t, value.Description != "" || slices.Contains(selfExplaining, definition.Name),
				"%s.%s; generated enums are described in describe.go", definition.Name, value.Name)
		}
	}
	for _, field := range sdl.RootFields(schema) {
		assert.Regexp(t, `(?s)\S.*\n\n(Needs no login|Requires one of|Open to keys of)`, field.Description, field.Name)
	}
}

var (
	question = regexp.MustCompile(`^(is|are|has|can|was|looks|needs|opens|shows|includes|allow|use|enable|disable|storeAccepts)[A-Z]`)
	// Flags that keep the names they have in REST.
	plainFlags = []string{"free", "legalInstructions", "privacyPolicy"}
)

func TestNames(t *testing.T) {
	_, types := published(t)
	for _, definition := range types {
		assert.Regexp(t, `^([A-Z][a-z0-9]+)+$|^JSON$`, definition.Name)
		isInputName := regexp.MustCompile(`(Input|Filter|Sort)$`).MatchString(definition.Name)
		assert.Equal(t, definition.Kind == ast.InputObject, isInputName, definition.Name)
		for _, value := range definition.EnumValues {
			assert.Regexp(t, `^[A-Z][A-Z0-9]*(_[A-Z0-9]+)*$`, value.Name)
		}
		for _, field := range definition.Fields {
			at := definition.Name + "." + field.Name
			assert.Regexp(t, `^[a-z][A-Za-z0-9]*$`, field.Name, at)
			if field.Type.Name() == "Boolean" && !slices.Contains(plainFlags, field.Name) {
				assert.Regexp(t, question, field.Name, at)
			}
			if field.Type.Name() == "ID" {
				assert.Regexp(t, `(^id|Id)s?$`, field.Name, at)
			}
		}
	}
}

var verbs = strings.Fields(`Abandon Accept Acknowledge Add Anonymize Approve Cancel Change Check Clear Complete Confirm Copy
	Create Decline
	Delete Discard Duplicate End Enter Import Lock MarkDone MarkReady Move Pair Pause Ping Place Print Publish Redeem Refund
	Reject Remove Replay Reprice Request Resend Resolve Restore Resume Retry Revoke Rotate Save Send Set Start Submit
	Subscribe Test Unlock Unpair Unpublish Unsubscribe Update`)

func TestMutationsAreNounFirstAndReturnErrors(t *testing.T) {
	schema, _ := published(t)
	for _, field := range schema.Mutation.Fields {
		assert.True(t, slices.ContainsFunc(verbs, func(verb string) bool { return strings.HasSuffix(field.Name, verb) }),
			"%s must end in a verb; a new one goes into the list above", field.Name)
		assert.Regexp(t, `^\w+Payload!$`, field.Type.String(), field.Name)
		if errors := schema.Types[field.Type.Name()].Fields.ForName("errors"); assert.NotNil(t, errors, field.Name) {
			assert.Equal(t, "[UserError!]!", errors.Type.String(), field.Name)
		}
	}
	for _, field := range schema.Subscription.Fields {
		assert.Regexp(t, `Changed$|^orderStatus$`, field.Name)
	}
}

// Lists without pages, by what keeps them short. Those named store… are the public catalogue, which is held in memory.
var unpaged = map[string]string{
	"a fixed set":    "fonts holidayRegions holidays labelGrids paymentProviders setupChecklist",
	"a stated limit": "deviceLog failedJobs labels paymentAlerts siteVersions timeClockActivities timeClockShifts usages",
	"what is going on now": "appointmentDays backofficeOrders currentOrders frontdeskOrders missedOrders printerTroubles " +
		"runningActivities soldOutMarks throttles",
	"one record's parts":       "imageTemplateLayers orderEntryProducts orderPrinters siteRedirects",
	"the number of employees":  "employees holidayBalances",
	"ids for a bulk operation": "productIds",
}

func TestListsThatGrowArePaged(t *testing.T) {
	schema, _ := published(t)
	var bounded []string
	for _, names := range unpaged {
		bounded = append(bounded, strings.Fields(names)...)
	}
	for _, field := range schema.Query.Fields {
		if field.Type.Elem != nil && !strings.HasPrefix(field.Name, "store") {
			assert.True(t, slices.Contains(bounded, field.Name), "%s must be a connection", field.Name)
		}
		if strings.HasSuffix(field.Type.Name(), "Connection") {
			for _, name := range []string{"first", "after", "filter"} {
				assert.NotNil(t, field.Arguments.ForName(name), "%s(%s)", field.Name, name)
			}
		}
	}
}
