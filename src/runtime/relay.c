#include "runtime/relay.h"

enum { LONGEST_BACKLOG = 2000, LONGEST_TURN = 4 * G_TIME_SPAN_MILLISECOND };

struct FgRelay {
  GSource source;
  FgRuntimeHost host;
  GAsyncQueue *calls;
};

static void make_call(const FgRuntimeHost *host, const FgHostCall *call) {
  const FgGameError *details = &call->details;
  if (call->kind == FG_CALL_START_LOADING && host->start_loading)
    host->start_loading(host->data);
  else if (call->kind == FG_CALL_OBJECT_LOADED && host->object_loaded)
    host->object_loaded(host->data, details->owner, details->where, details->message);
  else if (call->kind == FG_CALL_GAME_STARTING && host->game_starting)
    host->game_starting(host->data);
  else if (call->kind == FG_CALL_STATE_CHANGED && host->state_changed)
    host->state_changed(host->data, call->state);
  else if (call->kind == FG_CALL_LOG && host->log)
    host->log(host->data, details->frame, details->message);
  else if (call->kind == FG_CALL_ERROR && host->error)
    host->error(host->data, details);
  else if (call->kind == FG_CALL_PARCEL)
    call->parcel.deliver(host, call->parcel.contents);
}

static void drop_parcel(const FgHostCall *call) {
  if (call->parcel.free)
    call->parcel.free(call->parcel.contents);
}

static void call_free(void *data) {
  FgHostCall *call = data;
  g_free((char *)call->details.where);
  g_free((char *)call->details.message);
  drop_parcel(call);
  g_free(call);
}

/* The host may free the runtime during a call, which destroys the source but leaves its memory. */
static gboolean dispatch(GSource *source, GSourceFunc unused, void *data) {
  FgRelay *relay = (FgRelay *)source;
  int64_t deadline = g_get_monotonic_time() + LONGEST_TURN;
  g_source_set_ready_time(source, -1);
  while (!g_source_is_destroyed(source)) {
    if (g_get_monotonic_time() > deadline) {
      g_source_set_ready_time(source, 0);
      break;
    }
    FgHostCall *call = g_async_queue_try_pop(relay->calls);
    if (!call)
      break;
    make_call(&relay->host, call);
    call_free(call);
  }
  return G_SOURCE_CONTINUE;
}

static void finalize(GSource *source) {
  g_async_queue_unref(((FgRelay *)source)->calls);
}

FgRelay *fg_relay_new(const FgRuntimeHost *host) {
  static GSourceFuncs functions = {.dispatch = dispatch, .finalize = finalize};
  FgRelay *relay = (FgRelay *)g_source_new(&functions, sizeof(FgRelay));
  relay->host = *host;
  relay->calls = g_async_queue_new_full(call_free);
  g_source_set_priority(&relay->source, FG_HOST_PRIORITY);
  if (host->context)
    g_source_attach(&relay->source, host->context);
  return relay;
}

void fg_relay_free(FgRelay *relay) {
  g_source_destroy(&relay->source);
  g_source_unref(&relay->source);
}

void fg_relay_call(FgRelay *relay, FgHostCall call) {
  if (!relay->host.context) {
    make_call(&relay->host, &call);
    drop_parcel(&call);
    return;
  }
  call.details.where = g_strdup(call.details.where);
  call.details.message = g_strdup(call.details.message);
  g_async_queue_push(relay->calls, g_memdup2(&call, sizeof call));
  g_source_set_ready_time(&relay->source, 0);
}

bool fg_relay_is_behind(FgRelay *relay) {
  return g_async_queue_length(relay->calls) > LONGEST_BACKLOG;
}
