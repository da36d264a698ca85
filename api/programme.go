package api

func (s *server) programmeRoutes() {}
