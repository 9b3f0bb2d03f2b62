package server_test

import (
	"testing"

	"theke/server/apitest"
)

func TestMain(m *testing.M) { apitest.Main(m) }
