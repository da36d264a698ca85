package api

func (s *server) healthRoutes() {}
