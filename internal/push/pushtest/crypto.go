package pushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"math/big"
	"regexp"
	"time"
)

var (
	authorization = regexp.MustCompile(`^vapid t=(([\w-]+)\.([\w-]+))\.([\w-]{86}), k=([\w-]+)$`)
	contact       = regexp.MustCompile(`^(mailto:[^:@]+@|https://)\S+$`)
)

func decode(text string) []byte {
	decoded, _ := base64.RawURLEncoding.DecodeString(text)
	return decoded
}

func isSigned(header, serverKey, origin string) bool {
	match := authorization.FindStringSubmatch(header)
	if match == nil || match[5] != serverKey {
		return false
	}
	var token struct {
		Alg, Aud, Sub string
		Exp           int64
	}
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), decode(serverKey))
	if errors.Join(err, json.Unmarshal(decode(match[2]), &token), json.Unmarshal(decode(match[3]), &token)) != nil {
		return false
	}

	digest, signature := sha256.Sum256([]byte(match[1])), decode(match[4])
	lifetime := time.Until(time.Unix(token.Exp, 0))
	return token.Alg == "ES256" && token.Aud == origin && contact.MatchString(token.Sub) &&
		lifetime > 0 && lifetime <= 24*time.Hour &&
		ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
}

// decrypt opens one record. Its header is the salt, the record size, and the sender's key with its length.
func (b *Browser) decrypt(record []byte) ([]byte, error) {
	const saltEnd, keyStart, headerEnd = 16, 21, 86
	if len(record) < headerEnd {
		return nil, errors.New("the record has no header")
	}
	salt, senderKey := record[:saltEnd], record[keyStart:headerEnd]
	sender, err := ecdh.P256().NewPublicKey(senderKey)
	if err != nil {
		return nil, err
	}
	shared, err := b.key.ECDH(sender)
	if err != nil {
		return nil, err
	}

	info := "WebPush: info\x00" + string(b.key.PublicKey().Bytes()) + string(senderKey)
	material := derive(shared, b.secret, info, 32)
	block, err := aes.NewCipher(derive(material, salt, "Content-Encoding: aes128gcm\x00", 16))
	if err != nil {
		return nil, err
	}
	sealed, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	padded, err := sealed.Open(nil, derive(material, salt, "Content-Encoding: nonce\x00", 12), record[headerEnd:], nil)
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}), err
}

func derive(secret, salt []byte, info string, length int) []byte {
	key, _ := hkdf.Key(sha256.New, secret, salt, info, length) // It fails only for absurd lengths.
	return key
}
