package demo

import "context"

func (s *shop) addStaffRecords(context.Context) error { return nil }
