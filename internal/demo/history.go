package demo

import "context"

func (s *shop) addHistory(context.Context) error { return nil }
