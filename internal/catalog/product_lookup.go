package catalog

// Product finds any product, also one that the public cannot see, or returns nil.
func (s *Snapshot) Product(id int) *Product { return s.products.byID[id] }

// ProductAt is Product with a branch's prices, if a branch is given.
func (s *Snapshot) ProductAt(id int, branchID *int) *Product {
	product := s.Product(id)
	if product == nil || branchID == nil {
		return product
	}
	return product.At(*branchID)
}
