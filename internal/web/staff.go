package web

func (s *site) staffPages() {}
