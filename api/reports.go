package api

func (s *server) reportRoutes() {}
