package api

func (s *server) limit() {}
