package api

func (s *server) supportRoutes() {}
