package catalog

// Product finds any product, also one that the public cannot see, or returns nil.
func (s *Snapshot) Product(id int) *Product { return s.products.byID[id] }
