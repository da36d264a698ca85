package api

func (s *server) bookingRoutes() {}
