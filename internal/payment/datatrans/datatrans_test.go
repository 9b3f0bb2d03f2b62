package datatrans_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"theke/internal/payment/datatrans"
	"theke/internal/payment/gateway"
)

// The example from Datatrans' documentation.
func TestSignatureVector(t *testing.T) {
	const (
		key = "861bbfc01e089259091927d6ad7f71c8b46b7ee13499574e83c633b74cdc29e3" +
			"b7e262e41318c8425c520f146986675fdd58a4531a01c99f06da378fdab0414a"
		s0 = "s0=82ef9a8178dcb4df0b71540fa06d7da826ecb26e1977e230bdc8c9d6f9f1af84"
	)
	read := func(key, signature, body string) error {
		header := http.Header{"Datatrans-Signature": {signature}}
		_, err := datatrans.New(datatrans.Account{HMACKey: key}).ReadCallback(header, []byte(body), time.Time{})
		return err
	}

	assert.NoError(t, read(key, "t=1605697463367,"+s0, "HELLO"))
	for name, err := range map[string]error{
		"another body": read(key, "t=1605697463367,"+s0, "HELLO!"),
		"another time": read(key, "t=1605697463368,"+s0, "HELLO"),
		"another key":  read("00"+key[2:], "t=1605697463367,"+s0, "HELLO"),
		"no key":       read("", "t=1605697463367,"+s0, "HELLO"),
		"no time":      read(key, s0, "HELLO"),
		"no signature": read(key, "", "HELLO"),
	} {
		assert.ErrorIs(t, err, gateway.ErrSignature, name)
	}
}
