#include "net/meter.h"

/* In bytes. After a TURN the reader must let the others have theirs. */
enum { RATE = 64 << 10, BURST = 256 << 10, MOST_UNSETTLED = 32 << 10, TURN = 4 << 10 };

gboolean fg_allowance_spend(FgAllowance *allowance, double amount, double rate, double burst) {
  gint64 now = g_get_monotonic_time();
  allowance->debt =
      MAX(allowance->debt - rate * (double)(now - allowance->time) / G_USEC_PER_SEC, 0) + amount;
  allowance->time = now;
  return allowance->debt <= burst;
}

/* Reading */

G_DECLARE_FINAL_TYPE(FgInlet, fg_inlet, FG, INLET, GInputStream)

struct _FgInlet {
  GInputStream parent;
  GSocketConnection *connection;
  FgAllowance allowance;
  gsize unsettled, this_turn;
  gboolean has_tripped;
};

static GPollableInputStream *source_of(void *inlet) {
  return G_POLLABLE_INPUT_STREAM(g_io_stream_get_input_stream(G_IO_STREAM(FG_INLET(inlet)->connection)));
}

static gboolean is_readable(GPollableInputStream *inlet) {
  return g_pollable_input_stream_is_readable(source_of(inlet));
}

static GSource *watch_inlet(GPollableInputStream *inlet, GCancellable *cancellable) {
  g_autoptr(GSource) inner = g_pollable_input_stream_create_source(source_of(inlet), NULL);
  return g_pollable_source_new_full(inlet, inner, cancellable);
}

static gssize read_now(GPollableInputStream *stream, void *buffer, gsize size, GError **error) {
  FgInlet *inlet = FG_INLET(stream);
  gssize count = -1;
  if (inlet->has_tripped)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, "The peer has sent too much");
  else if (inlet->this_turn >= TURN)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, "The peer has had its turn");
  else
    count = g_pollable_input_stream_read_nonblocking(source_of(inlet), buffer, MIN(size, TURN), NULL, error);
  inlet->this_turn = count > 0 ? inlet->this_turn + count : 0;
  if (count > 0) {
    inlet->unsettled += count;
    inlet->has_tripped = inlet->unsettled > MOST_UNSETTLED ||
                         !fg_allowance_spend(&inlet->allowance, (double)count, RATE, BURST);
  }
  return count;
}

static void make_inlet_pollable(GPollableInputStreamInterface *interface) {
  interface->is_readable = is_readable;
  interface->create_source = watch_inlet;
  interface->read_nonblocking = read_now;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(FgInlet, fg_inlet, G_TYPE_INPUT_STREAM,
                              G_IMPLEMENT_INTERFACE(G_TYPE_POLLABLE_INPUT_STREAM, make_inlet_pollable))

static gboolean close_inlet(GInputStream *inlet, GCancellable *cancellable, GError **error) {
  return g_io_stream_close(G_IO_STREAM(FG_INLET(inlet)->connection), cancellable, error);
}

static void finalize_inlet(GObject *inlet) {
  g_object_unref(FG_INLET(inlet)->connection);
  G_OBJECT_CLASS(fg_inlet_parent_class)->finalize(inlet);
}

static void fg_inlet_class_init(FgInletClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize_inlet;
  G_INPUT_STREAM_CLASS(class)->close_fn = close_inlet;
}

static void fg_inlet_init(FgInlet *inlet) {}

/* Writing */

G_DECLARE_FINAL_TYPE(FgOutlet, fg_outlet, FG, OUTLET, GFilterOutputStream)

struct _FgOutlet {
  GFilterOutputStream parent;
  gboolean is_clogged;
};

static GPollableOutputStream *sink_of(void *outlet) {
  return G_POLLABLE_OUTPUT_STREAM(g_filter_output_stream_get_base_stream(outlet));
}

static gboolean is_writable(GPollableOutputStream *outlet) {
  return g_pollable_output_stream_is_writable(sink_of(outlet));
}

static GSource *watch_outlet(GPollableOutputStream *outlet, GCancellable *cancellable) {
  g_autoptr(GSource) inner = g_pollable_output_stream_create_source(sink_of(outlet), NULL);
  return g_pollable_source_new_full(outlet, inner, cancellable);
}

static gssize write_now(GPollableOutputStream *outlet, const void *buffer, gsize size, GError **error) {
  gssize count = g_pollable_output_stream_write_nonblocking(sink_of(outlet), buffer, size, NULL, error);
  FG_OUTLET(outlet)->is_clogged = count < (gssize)size;
  return count;
}

static void make_outlet_pollable(GPollableOutputStreamInterface *interface) {
  interface->is_writable = is_writable;
  interface->create_source = watch_outlet;
  interface->write_nonblocking = write_now;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(FgOutlet, fg_outlet, G_TYPE_FILTER_OUTPUT_STREAM,
                              G_IMPLEMENT_INTERFACE(G_TYPE_POLLABLE_OUTPUT_STREAM, make_outlet_pollable))

static void fg_outlet_class_init(FgOutletClass *class) {}

static void fg_outlet_init(FgOutlet *outlet) {}

/* Both */

GIOStream *fg_meter_new(GSocketConnection *connection) {
  g_autoptr(FgInlet) inlet = g_object_new(fg_inlet_get_type(), NULL);
  g_autoptr(GOutputStream) outlet =
      g_object_new(fg_outlet_get_type(), "base-stream",
                   g_io_stream_get_output_stream(G_IO_STREAM(connection)), "close-base-stream", FALSE, NULL);
  inlet->connection = g_object_ref(connection);
  return g_simple_io_stream_new(G_INPUT_STREAM(inlet), outlet);
}

static FgInlet *inlet_of(GIOStream *meter) {
  return FG_INLET(g_io_stream_get_input_stream(meter));
}

GSocket *fg_meter_get_socket(GIOStream *meter) {
  return g_socket_connection_get_socket(inlet_of(meter)->connection);
}

void fg_meter_settle(GIOStream *meter) {
  inlet_of(meter)->unsettled = 0;
}

void fg_meter_forgive(GIOStream *meter, gsize bytes) {
  inlet_of(meter)->unsettled -= MIN(bytes, inlet_of(meter)->unsettled);
}

gboolean fg_meter_has_tripped(GIOStream *meter) {
  return inlet_of(meter)->has_tripped;
}

gboolean fg_meter_is_clogged(GIOStream *meter) {
  return FG_OUTLET(g_io_stream_get_output_stream(meter))->is_clogged;
}

void fg_meter_cut(GIOStream *meter) {
  g_socket_shutdown(fg_meter_get_socket(meter), TRUE, TRUE, NULL);
}
