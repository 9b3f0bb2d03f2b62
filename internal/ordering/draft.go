package ordering

import (
	"context"
	"slices"
	"strings"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/catalog"
)

// Draft is a filled-in checkout.
type Draft struct {
	Cart
	orders.Customer

	PaymentMethod     orders.PaymentMethod
	TableID           *int
	DonateeID         *int
	Comment           string
	LegalInstructions bool
	PrivacyPolicy     bool

	// These two say nothing about what is ordered, so they are no part of its digest.
	IdempotencyKey string       `json:"-"`
	ExpectedTotal  *money.Cents `json:"-"`
}

// checkedDraft is a draft that broke no rule, with what its ids stand for.
type checkedDraft struct {
	Draft

	quote     *Quote
	currency  string
	table     *ent.DiningTable
	donatee   *ent.Donatee
	uploadIDs []int

	isQuotation bool
	isConfirmed bool
	mayOverbook bool
	// origin is the detail of the order's first timeline entry.
	origin string
}

// check reports all of a draft's mistakes at once.
func (s *Service) check(ctx context.Context, snapshot *catalog.Snapshot, draft Draft) (*checkedDraft, error) {
	quote, err := s.quote(ctx, snapshot, draft.addressedCart(""))
	if err != nil {
		return nil, err
	}
	d := &checkedDraft{Draft: draft, quote: quote, isQuotation: quote.branch.IsQuotationRequired}

	failures := fault.List(quote.Errors)
	failures.Add("tableId", d.chooseTable())
	d.Customer, err = d.Checked(quote.requirements)
	failures.Add("", err)
	if !d.LegalInstructions {
		failures.Add("legalInstructions", fault.New(fault.Required, "Bitte akzeptieren Sie die AGB."))
	}
	if !d.PrivacyPolicy {
		failures.Add("privacyPolicy", fault.New(fault.Required, "Bitte akzeptieren Sie die Datenschutzerklärung."))
	}
	return d, s.finishCheck(ctx, snapshot, d, failures)
}

// finishCheck adds the rules that hold for customers and staff alike to the failures found so far.
func (s *Service) finishCheck(ctx context.Context, snapshot *catalog.Snapshot, d *checkedDraft, failures fault.List) error {
	d.currency, d.Comment = snapshot.Settings.Currency, strings.TrimSpace(d.Comment)
	failures.Add("comment", text.MaxLength(orders.MaxComment)(d.Comment))
	failures.Add("donateeId", d.chooseDonatee(snapshot))
	failures.Add("paymentMethod", d.choosePaymentMethod())
	for i, line := range d.quote.Lines {
		ids, err := s.checkUploads(ctx, line.Choices)
		if _, isRefusal := fault.From(err); err != nil && !isRefusal {
			return err
		}
		failures.Add(fault.Index("items", i), err)
		d.uploadIDs = append(d.uploadIDs, ids...)
	}
	if len(failures) > 0 {
		return askedOnce(failures)
	}
	return checkTotal(d.ExpectedTotal, d.quote.Pricing.Payable(), d.currency)
}

func checkTotal(expected *money.Cents, total money.Cents, currency string) error {
	if expected == nil || *expected == total {
		return nil
	}
	return fault.New(fault.TotalChanged, "Die Summe hat sich geändert und beträgt jetzt %s. Bitte prüfen Sie Ihre Bestellung.",
		total.Format(currency)).At("expectedTotal")
}

func (d *checkedDraft) chooseTable() error {
	switch {
	case d.Type != orders.DineIn:
	case d.TableID != nil:
		if d.table = d.quote.branch.Table(*d.TableID); d.table == nil {
			return fault.Invalidf("Diesen Tisch gibt es in dieser Filiale nicht.")
		}
	case d.quote.requirements.Table:
		return fault.New(fault.Required, "Bitte wählen Sie Ihre Tischnummer aus.")
	}
	return nil
}

func (d *checkedDraft) chooseDonatee(snapshot *catalog.Snapshot) error {
	if d.DonateeID == nil || !snapshot.Settings.EnablePluginDonations {
		return nil
	}
	if d.donatee = snapshot.Donatee(*d.DonateeID); d.donatee == nil {
		return fault.Invalidf("Diesen Spendenempfänger gibt es nicht (mehr).")
	}
	return nil
}

func (d *checkedDraft) choosePaymentMethod() error {
	offered := d.quote.PaymentMethods
	switch {
	case len(offered) == 0 && d.quote.isRestTooSmall:
		// The quote's errors already say why.
	case len(offered) == 0:
		return fault.Invalidf("Für diese Bestellung ist derzeit leider keine Zahlungsart verfügbar.")
	case d.PaymentMethod == "", d.PaymentMethod.IsOnline() && d.quote.Pricing.IsCoveredByCoupon():
		d.PaymentMethod = offered[0]
	case !slices.Contains(offered, d.PaymentMethod):
		return fault.Invalidf("Diese Zahlungsart ist für diese Bestellung nicht verfügbar.")
	}
	return nil
}

// checkUploads makes sure that each attached file is the caller's, and notes its name and address.
func (s *Service) checkUploads(ctx context.Context, choices []goods.Choice) (ids []int, err error) {
	var failures fault.List
	for i := range choices {
		choice := &choices[i]
		choice.Uploads = slices.Clone(choice.Uploads)
		for j, given := range choice.Uploads {
			stored, err := s.db.Upload.Query().
				Where(upload.ID(given.ID), upload.PublicHash(given.PublicHash), upload.OriginNEQ(upload.OriginForm)).
				Only(viewer.Unrestricted(ctx))
			if ent.MaskNotFound(err) != nil {
				return nil, err
			}
			if err := checkUpload(stored, choice); err != nil {
				failures.Add(fault.Index("parts", i), err)
				continue
			}
			choice.Uploads[j] = goods.Upload{ID: stored.ID, PublicHash: stored.PublicHash, Name: stored.Name, URL: stored.URL()}
			ids = append(ids, stored.ID)
		}
	}
	return ids, failures.Err()
}

func checkUpload(stored *ent.Upload, choice *goods.Choice) error {
	switch {
	case stored == nil:
		return fault.Invalidf("Die Datei bei „%s“ ist nicht mehr vorhanden. Bitte laden Sie sie erneut hoch.", choice.Name)
	case choice.Type.TakesImages() && !slices.Contains([]string{"image/jpeg", "image/png", "image/gif"}, stored.MimeType):
		return fault.Invalidf("Bei „%s“ sind nur Bilder im Format JPG, PNG oder GIF möglich.", choice.Name)
	}
	return nil
}
