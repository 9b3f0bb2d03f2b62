package tables

import "net/url"

// Link is the address in a table's QR code. It holds the number and no id, so a printed code
// outlives a table that is deleted and created again.
func Link(baseURL, branch, table string) string {
	return baseURL + "/store/" + url.PathEscape(branch) + "?" + url.Values{"table": {table}}.Encode()
}
