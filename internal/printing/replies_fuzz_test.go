package printing

import (
	"bytes"
	"encoding/xml"
	"net"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"theke/domain/text"
)

// recordedPrinter says its bytes, and then nothing.
type recordedPrinter struct {
	net.Conn

	said []byte
}

func (p *recordedPrinter) Read(buffer []byte) (int, error) {
	if len(p.said) == 0 {
		return 0, os.ErrDeadlineExceeded
	}
	n := copy(buffer, p.said)
	p.said = p.said[n:]
	return n, nil
}

func (*recordedPrinter) Write(data []byte) (int, error) { return len(data), nil }
func (*recordedPrinter) SetDeadline(time.Time) error    { return nil }

func statusAfter(t *testing.T, said ...[]byte) status {
	t.Helper()
	current, err := (&connection{Conn: &recordedPrinter{said: bytes.Join(said, nil)}}).status()
	require.NoError(t, err)
	return current
}

// Whatever else a printer says around its two answers changes nothing.
func FuzzESCPOSStatus(f *testing.F) {
	f.Add([]byte("\x14\x00\x00\x0F"), byte(0x16), byte(0x12))
	f.Add([]byte("\x11\x13"), byte(0x1E), byte(0x7E))
	f.Add([]byte("HTTP/1.1 400"), byte(0x1E), byte(0x1E))
	f.Fuzz(func(t *testing.T, chatter []byte, online, paper byte) {
		anything := statusAfter(t, chatter)
		require.True(t, anything.isReached)
		require.True(t, anything.isKnown || anything.problem == "", "a silent printer still gets tickets")

		var noise []byte
		for _, said := range chatter {
			if said&fixedBits != fixedValue {
				noise = append(noise, said)
			}
		}
		online, paper = online&^fixedBits|fixedValue, paper&^fixedBits|fixedValue
		current := statusAfter(t, noise, []byte{online}, noise, []byte{paper}, chatter)
		require.Equal(t, statusAfter(t, []byte{online, paper}), current)
		require.Equal(t, online&bitOffline == 0 && paper&bitsPaperOut == 0, current.problem == "")
	})
}

// checkReport requires a problem that both databases can store and that fits on a line or two.
func checkReport(t *testing.T, outcome report) {
	t.Helper()
	require.Equal(t, text.Storable(outcome.problem), outcome.problem)
	require.NotContains(t, outcome.problem, "\n")
	require.Less(t, len(outcome.problem), 500)
	require.True(t, outcome.problem != "" || !outcome.isRefused)
}

func FuzzCloudPRNTStatus(f *testing.F) {
	for _, seed := range []string{"200%20OK", "ok", "211 Paper low", "410%20Out%20of%20paper", "511", "520", "%", "51%00", "52\xFF"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, said string) {
		code := starCode(said)
		outcome := starReport(code)
		checkReport(t, outcome)
		require.Equal(t, strings.HasPrefix(code, "2"), outcome.problem == "")
	})
}

// A result reads the same whether or not the firmware encodes it.
func FuzzDirectPrintResponse(f *testing.F) {
	f.Add(`<PrintResponseInfo Version="2.00"><ePOSPrint><Parameter><printjobid>7</printjobid></Parameter>` +
		`<PrintResponse><response success="false" code="EPTR_REC_EMPTY"/></PrintResponse></ePOSPrint></PrintResponseInfo>`)
	f.Add(`<PrintResponseInfo><response success="true"/><response code="a&amp;ID=%zz+&#10;"/></PrintResponseInfo>`)
	f.Add(`<a>ResponseFile=<`)
	f.Fuzz(func(t *testing.T, file string) {
		const head = "ConnectionType=SetResponse&ResponseFile="
		require.Equal(t, file, readEpsonForm(head+url.QueryEscape(file)).Get("ResponseFile"))
		form := readEpsonForm(head + file + "&ID=kitchen")
		require.Equal(t, "SetResponse", form.Get("ConnectionType"))
		if strings.HasPrefix(file, "<") && strings.HasSuffix(file, ">") {
			require.Equal(t, []string{file, "kitchen"}, []string{form.Get("ResponseFile"), form.Get("ID")})
		}

		var response epsonResponse
		_ = xml.Unmarshal([]byte(file), &response)
		for _, job := range response.Jobs {
			checkReport(t, job.Result.report())
		}
		for _, result := range response.Unnamed {
			checkReport(t, result.report())
		}
	})
}
