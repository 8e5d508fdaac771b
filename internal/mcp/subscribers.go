package mcp

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// subscribers are the clients that want to hear of changes to the draft. The library accepts subscriptions, but
// leaves it to the server to remember them.
type subscribers struct {
	mu sync.Mutex
	// Up to revision 2025-11-25 a session subscribes. From then on a request listens, for as long as it lasts.
	sessions map[string]bool
	streams  map[*mcp.SubscriptionsListenRequest]stream
}

type stream struct {
	session server.ClientSession
	id      any
}

func (s *subscribers) hooks() *server.Hooks {
	s.sessions, s.streams = map[string]bool{}, map[*mcp.SubscriptionsListenRequest]stream{}
	hooks := &server.Hooks{}
	hooks.AddAfterSubscribe(func(ctx context.Context, _ any, request *mcp.SubscribeRequest, _ *mcp.EmptyResult) {
		if request.Params.URI == draftURI {
			s.locked(func() { s.sessions[server.ClientSessionFromContext(ctx).SessionID()] = true })
		}
	})
	hooks.AddAfterUnsubscribe(func(ctx context.Context, _ any, request *mcp.UnsubscribeRequest, _ *mcp.EmptyResult) {
		if request.Params.URI == draftURI {
			s.locked(func() { delete(s.sessions, server.ClientSessionFromContext(ctx).SessionID()) })
		}
	})
	hooks.AddBeforeSubscriptionsListen(func(ctx context.Context, id any, request *mcp.SubscriptionsListenRequest) {
		if slices.Contains(request.Params.Notifications.ResourceSubscriptions, draftURI) {
			s.locked(func() { s.streams[request] = stream{server.ClientSessionFromContext(ctx), id} })
			context.AfterFunc(ctx, func() { s.locked(func() { delete(s.streams, request) }) })
		}
	})
	return hooks
}

func (s *subscribers) locked(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// draftChanged makes an app's draft the current one, and tells the subscribers.
func (s *Server) draftChanged(a *app) {
	s.mu.Lock()
	s.latest = a
	s.mu.Unlock()
	params := map[string]any{"uri": draftURI}
	s.subscribers.locked(func() {
		maps.DeleteFunc(s.subscribers.sessions, func(id string, _ bool) bool {
			return errors.Is(s.protocol.SendNotificationToSpecificClient(id, mcp.MethodNotificationResourceUpdated, params), server.ErrSessionNotFound)
		})
		for _, listener := range s.subscribers.streams {
			notice := mcp.JSONRPCNotification{JSONRPC: mcp.JSONRPC_VERSION}
			notice.Method = mcp.MethodNotificationResourceUpdated
			notice.Params = mcp.NotificationParams{Meta: map[string]any{mcp.MetaKeySubscriptionID: listener.id}, AdditionalFields: params}
			select {
			case listener.session.NotificationChannel() <- notice:
			default: // it has not read the earlier notices, which say the same
			}
		}
	})
}
