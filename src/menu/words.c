#include "menu/words.h"

#include "engine/basics.h"

const char *const fg_menu_words[FG_WORD_COUNT] = {
    [FG_WORD_PAUSED] = N_("Paused"),
    /* Translators: the menu's heading in place of “Paused”, while others play too. */
    [FG_WORD_NOT_PAUSED] = N_("The Game Goes On"),
    /* Translators: %s is the name of a game's author. */
    [FG_WORD_BY] = N_("by %s"),
    [FG_WORD_RESUME] = N_("Resume"),
    [FG_WORD_VOLUME] = N_("Volume"),
    /* Translators: a percentage. %s is the number, and the last sign is shown as it is. */
    /* xgettext:no-c-format */
    [FG_WORD_PERCENT] = N_("%s%"),
    [FG_WORD_FULL_SCREEN] = N_("Full Screen"),
    [FG_WORD_ON] = N_("On"),
    [FG_WORD_OFF] = N_("Off"),
    [FG_WORD_CONTROLS] = N_("Controls"),
    [FG_WORD_CREDITS] = N_("Credits"),
    [FG_WORD_QUIT] = N_("Quit"),
    [FG_WORD_BACK] = N_("Back"),
    [FG_WORD_RESET] = N_("Reset Keys"),
    /* Translators: a button that turns the page. %s is such as “1/2”. */
    [FG_WORD_MORE] = N_("More (%s)"),
    /* Translators: %s is a number. */
    [FG_WORD_PLAYER] = N_("Player %s"),
    [FG_WORD_CHOOSE] = N_("Choose a key to change it."),
    /* Translators: %s is what the key does, such as “Jump”. */
    [FG_WORD_PRESS_KEY] = N_("Press the new key for “%s”, or Escape to cancel."),
    /* Translators: %s is what the button does, such as “Jump”. */
    [FG_WORD_PRESS_BUTTON] = N_("Press the new gamepad button for “%s”."),
    /* Translators: %s is the name of a key. */
    [FG_WORD_MENU_HINT] = N_("Press %s for volume and controls"),
    [FG_WORD_LOADING] = N_("Loading…"),
    [FG_WORD_TOGETHER] = N_("Play Together"),
    [FG_WORD_ABOUT_INVITING] = N_("Send a link, and friends join from a browser."),
    [FG_WORD_ABOUT_LOCAL_LINK] = N_("For now, this link works only on this computer."),
    [FG_WORD_ABOUT_LINK] = N_("Friends on the same Wi-Fi or cable open this link in a browser."),
    [FG_WORD_INVITE] = N_("Invite Friends"),
    [FG_WORD_JOIN] = N_("Join with a Copied Link"),
    [FG_WORD_COPY_LINK] = N_("Copy Link"),
    [FG_WORD_RENEW_LINK] = N_("New Link"),
    [FG_WORD_NETWORK] = N_("Let others on my network join"),
    [FG_WORD_REMOVE] = N_("Remove"),
    [FG_WORD_STOP_SHARING] = N_("Stop Sharing"),
    [FG_WORD_NOBODY] = N_("No guests at the moment"),
};
