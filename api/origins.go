package api

func (s *server) allowOrigins() {}
