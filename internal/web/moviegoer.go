package web

func (s *site) moviegoerPages() {
	s.page("/sign-in", "sign-in", nil)
}
