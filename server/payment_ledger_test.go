package server_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/ent/payment"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

// saga is an order to which things happen at random.
type saga struct {
	sale

	random    *rand.Rand
	callbacks []paymenttest.Callback
	steps     []string
}

func (s *saga) finishAs(status paymenttest.Status) {
	s.callbacks = append(s.callbacks, s.provider.Edit(s.uid, func(p *paymenttest.Payment) {
		if p.Status == paymenttest.Open {
			p.Status = status
		}
	}))
}

func (s *saga) deliverAny() {
	if len(s.callbacks) > 0 {
		s.deliver(s.callbacks[s.random.IntN(len(s.callbacks))])
	}
}

func (s *saga) troubleNext() {
	troubles := []paymenttest.Trouble{
		paymenttest.Unavailable, paymenttest.Refuse, paymenttest.Crash, paymenttest.CrashAfter, paymenttest.LoseAnswer,
	}
	s.provider.Next([]string{"GET", "POST"}[s.random.IntN(2)], troubles[s.random.IntN(len(troubles))])
}

func (s *saga) refundSome() { s.refund(JSON{"amount": 1 + s.random.IntN(12)}) }

func (s *saga) reverseRefund() {
	if made := len(s.atProvider().Refunds); made > 0 && s.provider == s.stripe.Provider {
		s.callbacks = append(s.callbacks, s.stripe.SetRefund(s.uid, s.random.IntN(made), "failed"))
	}
}

func (s *saga) step() {
	steps := []struct {
		name   string
		weight int
		do     func()
	}{
		{"pay", 5, func() { s.finishAs(paymenttest.Paid); s.deliverAny() }},
		{"pay silently", 2, func() { s.finishAs(paymenttest.Paid) }},
		{"decline", 1, func() { s.finishAs(paymenttest.Dead) }},
		{"callback", 3, s.deliverAny},
		{"return", 1, func() { s.visit(s.atProvider().SuccessURL) }},
		{"leave", 1, func() { s.visit(s.atProvider().CancelURL) }},
		{"cancel", 2, func() { s.Admin.Post(s.path+"/status/cancel", nil) }},
		{"refund", 3, s.refundSome},
		{"troubled refund", 4, func() { s.troubleNext(); s.refundSome() }},
		{"crashing refund", 1, func() { s.crashes.Store(true); s.refundSome() }},
		{"trouble", 1, s.troubleNext},
		{"reversal", 2, s.reverseRefund},
	}
	var deck []int
	for i, step := range steps {
		for range step.weight {
			deck = append(deck, i)
		}
	}
	step := steps[deck[s.random.IntN(len(deck))]]
	s.steps = append(s.steps, step.name)
	step.do()
}

// settleUnclear does what the manual asks of staff: look the refund up at the provider.
func (s *saga) settleUnclear() {
	for _, entry := range s.read().Get(`payments.#(state=="unclear")#`).Array() {
		// The provider has made as many refunds of this amount as the ledger knows, or one more.
		booked := s.read().Get(`payments.#(kind=="refund")#|#(state=="succeeded")#`)
		unbooked := -len(booked.Get(`#(amount==` + entry.Get("amount").Raw + `)#`).Array())
		for _, made := range s.atProvider().Refunds {
			if made.Status != "failed" && made.Amount == entry.Get("amount").Int()*100 {
				unbooked++
			}
		}
		s.Admin.Post("/payment-alerts/"+entry.Get("id").String()+"/resolve", JSON{"wasPaidOut": unbooked > 0}).Data()
	}
}

func TestLedgerEqualsTheProvidersBalance(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		random := rand.New(rand.NewPCG(7, 7))
		viaDatatrans := *c
		viaDatatrans.provider = c.datatrans
		var sagas []*saga
		for range 12 {
			sagas = append(sagas, &saga{sale: c.checkout(), random: random}, &saga{sale: viaDatatrans.checkout(), random: random})
		}
		for range 4 {
			for range 2 * len(sagas) {
				sagas[random.IntN(len(sagas))].step()
			}
			c.wait(time.Duration(1+random.IntN(8)) * time.Minute)
		}

		c.crashes.Store(false)
		c.datatrans.Recover()
		c.stripe.Recover()
		c.RetryJobs()
		c.wait(time.Minute)
		// An order's refunds go out one after the other, so this can take several rounds.
		pending := c.App.DB.Payment.Query().Where(payment.StateEQ(payment.StatePending))
		for round := 0; round == 0 || pending.Clone().ExistX(c.Unrestricted()); round++ {
			require.Less(t, round, 20, "payments stay pending")
			c.wait(25 * time.Hour)
		}

		var refunds int
		for _, s := range sagas {
			wasAlerted := len(s.events("ATTENTION_NEEDED")) > 0
			s.settleUnclear()
			order, balance := s.read(), s.atProvider().Balance()
			story := fmt.Sprint(s.provider.Method, s.steps, order.Get("payments.#.[kind,state,amount,failure]"))
			require.Equal(t, balance, (order.Get("paidOnline").Int()-order.Get("refunded").Int())*100, story)
			assert.Equal(t, balance, order.Get("refundable").Int()*100, story)
			if order.Get("isCanceled").Bool() || order.Get("isFailed").Bool() {
				assert.True(t, balance == 0 || wasAlerted, "money is kept silently: %s", story)
			}
			refunds += len(s.atProvider().Refunds)
		}
		assert.Greater(t, refunds, len(sagas)/2, "the sagas must get as far as refunds")
	})
}
