package demo

import "context"

func (s *shop) addDevices(context.Context) error { return nil }
