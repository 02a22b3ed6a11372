#include "cli/commands.h"

#include "launch/trial.h"

FgExitStatus fg_cli_test(const FgRequest *request, const FgProject *game) {
  g_autoptr(GBytes) cartridge = fg_compile_and_report(game, FG_COMPILE_WITHOUT_MEDIA);
  if (!cartridge)
    return FG_EXIT_FAULT;
  guint failed = 0;
  FG_EACH (FgPlayTest, test, game->tests) {
    g_autoptr(FgTrial) trial = fg_trial_new(test);
    g_autoptr(FgVerdict) verdict = fg_trial_run(trial, cartridge, NULL);
    failed += verdict->faults->len > 0;
    fg_say("%-8s%s", verdict->faults->len ? "FAILED" : "ok", test->name);
    FG_EACH (char, fault, verdict->faults)
      fg_say("%8s%s", "", fault);
  }
  /* Scripts read this line, so it is the same in every language. */
  fg_say("%u passed, %u failed", game->tests->len - failed, failed);
  return failed ? FG_EXIT_FAULT : FG_EXIT_DONE;
}
