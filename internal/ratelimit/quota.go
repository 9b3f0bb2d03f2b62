package ratelimit

import (
	"sync"
	"time"

	"theke/domain/fault"
)

const retryAfterQuota = 5 * time.Second

// Quota bounds how much of something is held at once, by everyone and by each address.
type Quota struct {
	Total int
	// PerAddress is no limit when it is zero.
	PerAddress int
	// Things completes "zu viele …".
	Things string

	mutex     sync.Mutex
	held      int
	byAddress map[string]int
	refusals  int
}

// Take holds an amount until it is given back. An empty address counts only towards the total.
func (q *Quota) Take(address string, amount int) error {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	switch isCounted := q.counts(address); {
	case isCounted && q.byAddress[address]+amount > q.PerAddress:
		return q.refuse(fault.RateLimited, "Von Ihrer Adresse sind gerade zu viele %s offen.")
	case q.held+amount > q.Total:
		return q.refuse(fault.Outage, "Der Server ist ausgelastet: Es sind gerade zu viele %s offen.")
	case isCounted:
		if q.byAddress == nil {
			q.byAddress = map[string]int{}
		}
		q.byAddress[address] += amount
	}
	q.held += amount
	return nil
}

// Give returns what an address has taken.
func (q *Quota) Give(address string, amount int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.held -= amount
	if q.byAddress[address] > amount {
		q.byAddress[address] -= amount
	} else {
		delete(q.byAddress, address)
	}
}

// Usage is how much is held now, and how often Take has refused.
func (q *Quota) Usage() (held, refusals int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.held, q.refusals
}

func (q *Quota) counts(address string) bool { return q.PerAddress > 0 && address != "" }

func (q *Quota) refuse(code fault.Code, format string) error {
	q.refusals++
	refusal := fault.New(code, format+" Bitte versuchen Sie es gleich noch einmal.", q.Things)
	refusal.RetryAfter = retryAfterQuota
	return refusal
}
