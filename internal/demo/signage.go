package demo

import "context"

func (s *shop) addSignage(context.Context) error { return nil }
