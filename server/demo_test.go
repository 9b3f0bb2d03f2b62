package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/demo"
	. "theke/server/apitest"
)

func demoLink(t *testing.T, shop *Shop) string {
	t.Helper()
	link, err := demo.Start(t.Context(), shop.App)
	require.NoError(t, err)
	return link
}

func TestTheDemoLeavesAShopThatWasJustSetUp(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Admin.Post("/config", JSON{"shopName": "Bäckerei Huber"}).Data()

		assert.Empty(t, demoLink(t, shop))
		assert.Empty(t, shop.Admin.Get("/branches").Data().Array())
		assert.Equal(t, "Bäckerei Huber", shop.Admin.Get("/config").Data().Get("shopName").String())
	})
}

func TestADemoThatBecameAShopHasNoLoginLink(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		assert.NotEmpty(t, demoLink(t, shop))

		shop.Admin.Post("/config", JSON{"shopName": "Bäckerei Huber"}).Data()
		assert.NotEmpty(t, demoLink(t, shop), "trying out another name ends no demo")

		shop.Admin.Post("/config", JSON{"website": "https://huber.example"}).Data()
		assert.Empty(t, demoLink(t, shop))
	})
}
