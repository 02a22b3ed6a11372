/* A guest's page: net/wire/visit.h as flat functions. page/guest.js has the socket. */
#include "net/wire/protocol.h"
#include "net/wire/visit.h"
#include "web/page.h"

void FG_IN_PAGE(send)(const uint8_t *bytes, uint32_t size);
void FG_IN_PAGE(bill)(const char *title, uint32_t width, uint32_t height, bool has_new_files);

static FgVisit *visit;

/* A page sends no commands of its own, so nothing is text. */
static void send_bytes(void *data, const uint8_t *bytes, uint32_t size, bool is_text) {
  page_send(bytes, size);
}

static void take_input(void *data, const FgInput *input) {
  fg_visit_input(visit, input);
}

static void take_bill(void *data, const FgBill *bill, bool has_new_files) {
  const FgCartridge *cartridge = bill->cartridge;
  fg_page_set_game(cartridge, bill->reads_stick, take_input);
  page_bill(fg_cartridge_title(cartridge), cartridge->header.window_width, cartridge->header.window_height,
            has_new_files);
}

/* Gives the version of the protocol. */
uint32_t FG_FOR_PAGE(startVisit)(void) {
  visit = fg_visit_new(&(FgVisitHost){NULL, send_bytes, take_bill});
  return FG_PROTOCOL_VERSION;
}

void FG_FOR_PAGE(connect)(double now) {
  fg_visit_connect(visit, now);
}

void FG_FOR_PAGE(hear)(const uint8_t *bytes, uint32_t size, bool is_text, double now) {
  fg_visit_hear(visit, bytes, size, is_text, now);
}

bool FG_FOR_PAGE(isNeglected)(double now) {
  return fg_visit_is_neglected(visit, now);
}

double FG_FOR_PAGE(lose)(uint32_t close_code, double now) {
  return fg_visit_lose(visit, close_code, now);
}

void FG_FOR_PAGE(finishLoading)(void) {
  fg_visit_finish_loading(visit);
}

FgVisitState FG_FOR_PAGE(visitState)(void) {
  return fg_visit_state(visit);
}

const char *FG_FOR_PAGE(describeVisit)(void) {
  return fg_visit_words[fg_visit_state(visit)];
}

uint32_t FG_FOR_PAGE(player)(void) {
  return fg_visit_player(visit);
}

const char *FG_FOR_PAGE(ticket)(void) {
  return fg_visit_ticket(visit);
}

const FgDrawList *FG_FOR_PAGE(drawVisit)(double now) {
  fg_visit_draw(visit, now, fg_page_list(), fg_page_cue, NULL);
  return fg_page_list();
}
