package api

func (s *server) rushRoutes() {}
