package demo

import "context"

func (s *shop) enablePayments(context.Context) error { return nil }
