package api

func (s *server) doorRoutes() {}
