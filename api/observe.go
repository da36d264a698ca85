package api

func (s *server) observe() {}
