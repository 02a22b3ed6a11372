/* A host as the editor is one, with guests in the same process. Each test waits for what it expects, and
 * meson ends one that hangs. */
#include "net/address.h"
#include "net/guest.h"
#include "net/hosting.h"
#include "runtime/bench/bench.h"
#include "runtime/offscreen.h"
#include "support/game.h"

#include <arpa/inet.h>
#include <net/if.h>

#define WAIT_FOR(condition)                                                                                  \
  while (!(condition))                                                                                       \
    if (!g_main_context_iteration(NULL, FALSE))                                                              \
  g_usleep(2000)

/* Each player has a pawn, far from the others, which its camera follows. */
static const char GAME[] = FG_JSON({
  "format" : 1, "title" : "TITLE", "window" : [ 200, 100 ], "commands" : [ {"name" : "hop"} ],
  "inputs" : [ {"key" : "KEY", "command" : "hop"} ],
  "actors" : [ {"name" : "Pawn", "label" : {"text" : "pawn {Player}", "size" : 8}, "behaviors" : [
    {"when" : {"event" : "load"}, "do" : [ {"action" : "camera_follow"} ]},
    {"when" : {"event" : "command", "command" : "hop"}, "do" : [ {"action" : "log", "value" : "'hop ' .. Player"} ]},
    {"when" : {"event" : "player_leave"}, "do" : [ {"action" : "log", "value" : "'bye ' .. Player"}, {"action" : "disappear"} ]}]}],
  "scenes" : [ {"name" : "Field", "size" : [ 9000, 100 ], "color" : "#00f", "behaviors" : [
    {"when" : {"event" : "player_join"},
     "do" : [ {"action" : "log", "value" : "'hello ' .. sender()"},
              {"action" : "spawn", "actor" : "Pawn", "x" : "sender() * 2000", "y" : 50, "properties" : {"Player" : "sender()"}} ]}]}]
});

typedef struct {
  FgHosting *hosting;
  FgRuntime *runtime;
  FgGuest *guest;
  GString *log;
} Fixture;

static GBytes *compile(const char *title, const char *key) {
  g_autoptr(GString) text = g_string_new(GAME);
  g_string_replace(text, "TITLE", title, 1);
  g_string_replace(text, "KEY", key, 1);
  g_autoptr(FgProject) project = fg_test_project_new(text->str);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  return fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
}

static void note_log(void *fixture, uint32_t frame, const char *text) {
  g_string_append_printf(((Fixture *)fixture)->log, "%s;", text);
}

static void ignore_report(void *data, FgReport *report) {}

static void play_anew(Fixture *fixture, const char *title, const char *key) {
  g_autoptr(GBytes) cartridge = compile(title, key);
  g_clear_pointer(&fixture->runtime, fg_runtime_free);
  fixture->runtime = fg_runtime_new(&(FgRuntimeHost){fixture, g_main_context_default(), .log = note_log,
                                                     .report = ignore_report, .is_headless = true});
  fg_hosting_attach(fixture->hosting, fixture->runtime);
  fg_runtime_install(fixture->runtime, cartridge, 1, 0);
  fg_runtime_play(fixture->runtime);
}

static FgGuest *join(Fixture *fixture, gboolean is_headless) {
  g_autofree char *address = fg_hosting_dup_address(fixture->hosting);
  return fg_guest_new(address, &(FgGuestOptions){is_headless}, NULL);
}

static void hear(Fixture *fixture, const char *words) {
  WAIT_FOR(strstr(fixture->log->str, words));
  g_string_erase(fixture->log, 0, strstr(fixture->log->str, words) + strlen(words) - fixture->log->str);
}

static void set_up(Fixture *fixture, const void *unused) {
  fixture->log = g_string_new(NULL);
  fixture->hosting = fg_hosting_new(&(FgHostingOptions){0}, NULL);
  fixture->guest = join(fixture, TRUE);
  WAIT_FOR(fg_guest_get_state(fixture->guest) == FG_VISIT_WAITING);
  play_anew(fixture, "First", "a");
  hear(fixture, "hello 1;hello 2;");
  WAIT_FOR(fg_guest_get_state(fixture->guest) == FG_VISIT_PLAYING);
}

static void tear_down(Fixture *fixture, const void *unused) {
  fg_guest_free(fixture->guest);
  g_clear_pointer(&fixture->runtime, fg_runtime_free);
  g_clear_pointer(&fixture->hosting, fg_hosting_free);
  g_string_free(fixture->log, TRUE);
}

static void tap(FgGuest *guest, const char *key) {
  fg_runtime_input(fg_guest_get_runtime(guest), &(FgInput){FG_INPUT_DOWN, .code = fg_key_from_name(key)});
  fg_runtime_input(fg_guest_get_runtime(guest), &(FgInput){FG_INPUT_UP, .code = fg_key_from_name(key)});
}

static gboolean is_bound(FgGuest *guest, const char *title, const char *key) {
  g_autoptr(GBytes) bytes = fg_guest_ref_cartridge(guest);
  FgCartridge *known = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  gboolean is = g_str_equal(fg_cartridge_title(known), title) && known->rows->key == fg_key_from_name(key);
  fg_cartridge_free(known);
  return is && fg_guest_get_state(guest) == FG_VISIT_PLAYING;
}

static gboolean sees_only(FgGuest *guest, const char *text) {
  FgDrawList list = {0};
  fg_guest_copy_view(guest, &list);
  gboolean sees = list.caption_count == 1 && g_str_equal(list.chars, text);
  fg_draw_list_clear(&list);
  return sees;
}

static void test_guests_are_rebound(Fixture *fixture, const void *unused) {
  g_autoptr(GBytes) edited = compile("First", "b");
  tap(fixture->guest, "a");
  hear(fixture, "hop 2;");
  fg_runtime_edit(fixture->runtime, edited);
  WAIT_FOR(is_bound(fixture->guest, "First", "b"));
  tap(fixture->guest, "b");
  hear(fixture, "hop 2;");
  play_anew(fixture, "Second", "c");
  hear(fixture, "hello 2;");
  WAIT_FOR(is_bound(fixture->guest, "Second", "c"));
  tap(fixture->guest, "c");
  hear(fixture, "hop 2;");
}

static void test_each_has_a_camera(Fixture *fixture, const void *unused) {
  g_assert_true(fg_hosting_open_to_network(fixture->hosting, FALSE, NULL));
  g_autoptr(FgGuest) late = join(fixture, TRUE);
  WAIT_FOR(sees_only(late, "pawn 3") && sees_only(fixture->guest, "pawn 2"));
  g_autoptr(GArray) guests = fg_hosting_list_guests(fixture->hosting);
  g_assert_cmpuint(guests->len, ==, 2);
  g_assert_cmpstr(g_array_index(guests, FgHostedGuest, 1).from, ==, "127.0.0.1");
  g_assert_true(fg_hosting_remove_guest(fixture->hosting, 3) &&
                !fg_hosting_remove_guest(fixture->hosting, 1));
  hear(fixture, "bye 3;");
  WAIT_FOR(fg_guest_get_state(late) == FG_VISIT_REMOVED);
  g_clear_pointer(&fixture->hosting, fg_hosting_free);
  hear(fixture, "bye 2;");
  WAIT_FOR(fg_guest_get_state(fixture->guest) == FG_VISIT_ENDED);
}

static void test_pausing_and_winding_back(Fixture *fixture, const void *unused) {
  fg_runtime_seek(fixture->runtime, 0);
  WAIT_FOR(fg_guest_get_state(fixture->guest) == FG_VISIT_PAUSED);
  g_autoptr(FgGuest) late = join(fixture, TRUE);
  WAIT_FOR(fg_guest_get_state(late) == FG_VISIT_PAUSED);
  fg_runtime_play(fixture->runtime);
  hear(fixture, "hello 1;hello 2;hello 3;");
  fg_runtime_stop(fixture->runtime);
  WAIT_FOR(fg_guest_get_state(late) == FG_VISIT_WAITING);
}

static void note_corner(void *corner, const FgPainting *painting) {
  *(guint32 *)corner = *(const guint32 *)g_bytes_get_data(painting->pixels, NULL);
}

static void test_a_guest_is_painted(Fixture *fixture, const void *unused) {
  guint32 corner = 0;
  g_autoptr(FgGuest) guest = join(fixture, FALSE);
  g_autoptr(FgOffscreen) view = fg_offscreen_new(fg_guest_get_runtime(guest), note_corner, &corner);
  fg_offscreen_set_size(view, 100, 50);
  WAIT_FOR(corner == 0xff0000ff);
}

static void test_the_choice_of_address(void) {
  enum { WIRED = IFF_UP | IFF_RUNNING | IFF_BROADCAST };
  static const struct {
    const char *name, *address;
    unsigned flags;
    const char *best;
  } growing[] = {{"lo", "127.0.0.1", WIRED | IFF_LOOPBACK, NULL},
                 {"eth1", "192.0.2.1", IFF_UP, NULL},
                 {"docker0", "192.0.2.2", WIRED, "192.0.2.2"},
                 {"tun0", "192.0.2.3", IFF_UP | IFF_RUNNING, "192.0.2.3"},
                 {"wlan0", "192.0.2.4", WIRED, "192.0.2.4"},
                 {"virbr0", "192.0.2.5", WIRED, "192.0.2.4"}};
  struct ifaddrs interfaces[G_N_ELEMENTS(growing)];
  struct sockaddr_in addresses[G_N_ELEMENTS(growing)];
  for (size_t i = 0; i < G_N_ELEMENTS(growing); i++) {
    addresses[i] = (struct sockaddr_in){AF_INET, .sin_addr = {inet_addr(growing[i].address)}};
    interfaces[i] = (struct ifaddrs){i ? &interfaces[i - 1] : NULL, (char *)growing[i].name, growing[i].flags,
                                     (struct sockaddr *)&addresses[i]};
    g_autofree char *chosen = fg_address_choose(&interfaces[i]);
    g_assert_cmpstr(chosen, ==, growing[i].best);
  }
}

static void test_addresses_as_people_give_them(void) {
  static const char *const pairs[][2] = {{" localhost:80/abc/\n", "http://localhost:80/abc"},
                                         {"WSS://games.example/t/abc?x#y", "https://games.example/t/abc"},
                                         {"http://[::1]:9/abc", "http://[::1]:9/abc"},
                                         {"http://localhost:80/"},
                                         {"file:///abc"},
                                         {"\xff"}};
  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
    g_autofree char *tidy = fg_address_tidy(pairs[i][0], NULL);
    g_assert_cmpstr(tidy, ==, pairs[i][1]);
  }
  g_assert_true(fg_address_is_meant(pairs[0][0]) && !fg_address_is_meant("games/hop.fungo"));
}

int main(int argc, char **argv) {
  g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add("/hosting/rebinding", Fixture, NULL, set_up, test_guests_are_rebound, tear_down);
  g_test_add("/hosting/cameras", Fixture, NULL, set_up, test_each_has_a_camera, tear_down);
  g_test_add("/hosting/pausing", Fixture, NULL, set_up, test_pausing_and_winding_back, tear_down);
  g_test_add("/hosting/painting", Fixture, NULL, set_up, test_a_guest_is_painted, tear_down);
  g_test_add_func("/hosting/choice-of-address", test_the_choice_of_address);
  g_test_add_func("/hosting/addresses", test_addresses_as_people_give_them);
  return g_test_run();
}
