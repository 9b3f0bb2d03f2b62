package backup

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"time"

	"theke/internal/database"
)

// encodeValue makes what either database returned into the same JSON value. A JSON column travels
// as a string, which keeps its null apart from SQL's.
func encodeValue(column database.Column, value any) any {
	switch value := value.(type) {
	case time.Time:
		return value.UTC().Format(time.RFC3339Nano)
	case []byte:
		if column.Type != database.Bytes {
			return string(value)
		}
	case int64:
		if column.Type == database.Boolean {
			return value != 0
		}
	}
	return value
}

// decodeValue is the reverse, for JSON that was read with exact numbers.
func decodeValue(column database.Column, value any) (any, error) {
	switch value := value.(type) {
	case nil, bool:
		return value, nil
	case json.Number:
		return decodeNumber(column, value)
	case string:
		return decodeString(column, value)
	}
	return nil, fmt.Errorf("unexpected %T", value)
}

func decodeNumber(column database.Column, number json.Number) (any, error) {
	switch column.Type {
	case database.Integer:
		return number.Int64()
	case database.Float:
		return number.Float64()
	}
	return number.String(), nil
}

func decodeString(column database.Column, text string) (any, error) {
	if column.Type == database.Bytes {
		return base64.StdEncoding.DecodeString(text)
	}
	if column.Type == database.Instant {
		// A year with five digits is left to the database.
		if instant, err := time.Parse(time.RFC3339Nano, text); err == nil {
			return instant, nil
		}
	}
	return text, nil
}
