package printing

import (
	"cmp"
	"context"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"theke/ent"
)

// Epson Server Direct Print: the printer asks with one form, and reports with another.

const epsonRequest = xml.Header + `<PrintRequestInfo Version="2.00"><ePOSPrint><Parameter>` +
	`<devid>local_printer</devid><timeout>10000</timeout><printjobid>%s</printjobid>` +
	`</Parameter><PrintData>%s</PrintData></ePOSPrint></PrintRequestInfo>`

type epsonResult struct {
	Success bool   `xml:"success,attr"`
	Code    string `xml:"code,attr"`
}

type epsonResponse struct {
	Jobs []struct {
		ID     string      `xml:"Parameter>printjobid"`
		Result epsonResult `xml:"PrintResponse>response"`
	} `xml:"ePOSPrint"`
	// Version 1.00 of the protocol names no job.
	Unnamed []epsonResult `xml:"response"`
}

func (r epsonResult) report() report {
	switch {
	case r.Success:
		return report{}
	case r.Code == "EPTR_REC_EMPTY":
		return report{problem: problemNoPaper, isRefused: true}
	case r.Code == "EPTR_COVER_OPEN":
		return report{problem: problemCoverOpen, isRefused: true}
	}
	// The EPTR codes concern the mechanism, which the next ticket would not get past either.
	problem := fmt.Sprintf("Der Drucker meldet eine Störung (Code %.40q).", r.Code)
	return report{problem: problem, isRefused: strings.HasPrefix(r.Code, "EPTR_")}
}

func (s *Service) serveDirectPrint(w http.ResponseWriter, r *http.Request, printer *ent.Device) error {
	if r.Method != http.MethodPost {
		w.WriteHeader(http.StatusMethodNotAllowed)
		return nil
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return errUnreadable
	}
	if err := s.noteContact(r.Context(), printer, false); err != nil {
		return err
	}

	w.Header().Set("Content-Type", "text/xml; charset=utf-8")
	switch form := readEpsonForm(string(body)); form.Get("ConnectionType") {
	case "GetRequest":
		return s.epsonOffer(r.Context(), w, printer)
	case "SetResponse":
		return s.epsonAnswer(r.Context(), printer, form.Get("ResponseFile"))
	case "":
		return errUnreadable
	}
	return nil // Status notifications, which may be sent to the same address.
}

// readEpsonForm also takes a ResponseFile that is not URL-encoded, as some firmware sends it.
func readEpsonForm(body string) url.Values {
	head, rest, _ := strings.Cut(body, "ResponseFile=")
	end := strings.LastIndex(rest, ">") + 1
	if !strings.HasPrefix(strings.TrimSpace(rest), "<") {
		form, _ := url.ParseQuery(body)
		return form
	}
	form, _ := url.ParseQuery(head + rest[end:])
	form.Set("ResponseFile", rest[:end])
	return form
}

func (s *Service) epsonOffer(ctx context.Context, w io.Writer, printer *ent.Device) error {
	next, err := s.nextToFetch(ctx, printer)
	if err != nil {
		return err
	}
	// A poll says nothing about paper or cover. Only the next ticket's result does.
	if next == nil || printer.LastError == problemSilent {
		if err := s.setProblem(ctx, printer, ""); err != nil {
			return err
		}
	}
	if next == nil || s.isOut(next) {
		return nil
	}
	slip, err := s.handOver(ctx, printer.ID, next.ID)
	if slip == nil || err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, epsonRequest, tokenOf(next), paperOf(printer).EPOSPrint(*slip))
	return err
}

func (s *Service) epsonAnswer(ctx context.Context, printer *ent.Device, file string) error {
	var response epsonResponse
	if xml.Unmarshal([]byte(file), &response) != nil {
		return errUnreadable
	}
	var err error
	for _, job := range response.Jobs {
		err = cmp.Or(err, s.answer(ctx, printer, strings.TrimSpace(job.ID), job.Result.report()))
	}
	for _, result := range response.Unnamed {
		err = cmp.Or(err, s.answer(ctx, printer, "", result.report()))
	}
	return err
}
