package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"

	"theke/server/rig"
)

const menuQuery = `query { storeMenu(branch: "mitte") { categories { name products { id name description price } } } }`

var menuRequest = rig.Object{"query": menuQuery}

func (b *bench) menu(ctx context.Context) error {
	s, err := b.openShop(ctx)
	if err != nil {
		return err
	}
	defer s.close()
	menu, err := s.checkedMenu(ctx)
	if err != nil {
		return err
	}
	if err := b.cachedMenu(ctx, s, "menu", ""); err != nil {
		return err
	}
	if err := b.cachedMenu(ctx, s, "menu, gzipped", "Accept-Encoding: gzip\r\n"); err != nil {
		return err
	}
	return b.uncachedMenu(ctx, s, menu)
}

func (b *bench) cachedMenu(ctx context.Context, s *shop, name, headers string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	request := encode(menuRequest)
	c, err := dial(ctx, s.Address)
	if err != nil {
		return err
	}
	defer c.Close()
	first, err := c.post(headers, request)
	if err != nil {
		return err
	}
	if err := checkSentMenu(first); err != nil {
		return err
	}
	bareAddress, err := startBare(ctx, first.Body)
	if err != nil {
		return err
	}

	var workloads [2]workload
	for i, address := range []string{s.Address, bareAddress} {
		workloads[i], err = over(ctx, address, func(c *connection) error { return expect(c, headers, request, first.Body) })
		if err != nil {
			return err
		}
	}
	results, err := compare(ctx, b.Round, workloads[:]...)
	if err != nil {
		return err
	}
	report(name, "%v, %.0f %% of bare", results[0], 100*results[0].perSecond()/results[1].perSecond())
	report("  a bare handler, same bytes", "%v, %d bytes", results[1], len(first.Body))
	return nil
}

// uncachedMenu makes each request differ by a variable that the query does not use.
func (b *bench) uncachedMenu(ctx context.Context, s *shop, menu []byte) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var sent atomic.Int64
	load, err := over(ctx, s.Address, func(c *connection) error {
		return expect(c, "", encode(rig.Object{"query": menuQuery, "variables": rig.Object{"n": sent.Add(1)}}), menu)
	})
	if err != nil {
		return err
	}
	results, err := compare(ctx, b.Round, load)
	if err != nil {
		return err
	}
	report("menu, missing the cache", "%v", results[0])
	return nil
}

func expect(c *connection, headers string, request, want []byte) error {
	answer, err := c.post(headers, request)
	if err == nil && (answer.Status != http.StatusOK || !bytes.Equal(answer.Body, want)) {
		return fmt.Errorf("another answer than the first: %w", &rig.Refusal{Answer: answer})
	}
	return err
}

// checkedMenu returns the bytes of an answer in which every product is right.
func (s *shop) checkedMenu(ctx context.Context) ([]byte, error) {
	answer, err := s.Client("").Send(ctx, http.MethodPost, "/graphql", menuRequest)
	if err != nil {
		return nil, err
	}
	return answer.Body, checkMenu(answer)
}

func checkSentMenu(answer rig.Answer) error {
	if answer.Header.Get("Content-Encoding") == "gzip" {
		unzipped, err := gzip.NewReader(bytes.NewReader(answer.Body))
		if err != nil {
			return err
		}
		if answer.Body, err = io.ReadAll(unzipped); err != nil {
			return err
		}
	}
	return checkMenu(answer)
}

func checkMenu(answer rig.Answer) error {
	var data struct {
		StoreMenu struct {
			Categories []struct {
				Name     string
				Products []struct{ ID, Name, Description, Price string }
			}
		}
	}
	if err := answer.Data(&data); err != nil {
		return err
	}
	n := 0
	for _, category := range data.StoreMenu.Categories {
		for _, p := range category.Products {
			n++
			if p.ID == "" || p.Name != rig.ProductName(n) || p.Description != rig.ProductDescription(n) ||
				p.Price != rig.Decimal(rig.ProductCents(n)) || category.Name != rig.CategoryName(n) {
				return fmt.Errorf("product %d of the menu is wrong: %+v", n, p)
			}
		}
	}
	if n != menuProducts {
		return fmt.Errorf("the menu has %d products", n)
	}
	return nil
}
