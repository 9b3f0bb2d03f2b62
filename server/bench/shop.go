package main

import (
	"context"
	"encoding/json"
	"sync/atomic"

	"theke/internal/database/scratch"
	"theke/server/rig"
)

const menuProducts = 300

// shop is a running node with a menu, on a database of its own.
type shop struct {
	*rig.Node
	rig.Shop

	discard func()
	// placed numbers the orders, so that no two share an idempotency key.
	placed atomic.Int64
}

func (b *bench) openShop(ctx context.Context) (*shop, error) {
	storage, discard, err := scratch.New(ctx, b.kind)
	if err != nil {
		return nil, err
	}
	s := &shop{Node: &rig.Node{Binary: b.Binary, Data: storage.DataDir, DatabaseURL: storage.URL}, discard: discard}
	if err = s.Start(ctx); err == nil {
		s.Shop, err = s.OpenShop(ctx, menuProducts)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *shop) close() {
	s.Kill()
	s.discard()
}

func (s *shop) admin() rig.Client { return s.Client(s.Token) }

func (s *shop) nextOrder() int { return int(s.placed.Add(1)) }

func encode(request rig.Object) []byte {
	encoded, _ := json.Marshal(request)
	return encoded
}
