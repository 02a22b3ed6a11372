#include "editor/help/commands.h"
#include "editor/help/guide.h"
#include "editor/help/manual.h"
#include "editor/help/topics.h"
#include "model/template.h"

static const char *markup_of(const GPtrArray *blocks, guint block, guint text) {
  return ((GString *)((FgBlock *)blocks->pdata[block])->texts->pdata[text])->str;
}

static void test_markdown(void) {
  const char *text = "<!-- made -->\n# A `b` & C\n\n3. **x** <y>\n4. [z](a.md#b)\n   - in\n\n"
                     "| h | i |\n| --- | --- |\n| `1 < 2` | |\n";
  g_autoptr(GPtrArray) blocks = fg_markdown_read(text, strlen(text));
  FgBlock **block = (FgBlock **)blocks->pdata;
  g_assert_cmpuint(blocks->len, ==, 5);
  g_assert_cmpstr(block[0]->target, ==, "a-b--c");
  g_assert_cmpstr(markup_of(blocks, 1, 0), ==, "<b>x</b> &lt;y&gt;");
  g_assert_cmpstr(block[2]->marker, ==, "4.");
  g_assert_cmpstr(markup_of(blocks, 2, 0), ==, "<a href=\"a.md#b\">z</a>");
  g_assert_cmpuint(block[3]->level, ==, 2);
  g_assert_cmpuint(block[4]->texts->len, ==, 4);
  g_assert_cmpstr(markup_of(blocks, 4, 2), ==, "<tt>1 &lt; 2</tt>");
}

static void expect_place(const char *link, const FgManualPage *from) {
  if (!g_uri_peek_scheme(link) && !fg_manual_find(link, from).page)
    g_test_fail_printf("%s leads to %s, which is not in the manual", from ? from->file : "F1", link);
}

static void test_every_link_leads_somewhere(void) {
  g_assert_cmpuint(fg_manual_get_pages()->len, >, 10);
  g_assert_null(fg_manual_find("editor.md#no-such-heading", NULL).page);
  FG_EACH (FgManualPage, page, fg_manual_get_pages())
    FG_EACH (FgBlock, block, page->blocks) {
      FG_EACH (char, link, block->links)
        expect_place(link, page);
      g_autofree char *picture = g_strconcat(FG_MANUAL_FOLDER, block->target, NULL);
      if (block->kind == FG_BLOCK_PICTURE && !g_resources_get_info(picture, 0, NULL, NULL, NULL))
        g_test_fail_printf("%s shows %s, which is not in the manual", page->file, block->target);
    }
  const FgHelpTopic *topic = fg_help_topics;
  do
    expect_place(topic->link, NULL);
  while (topic++->view);
}

static void test_search_puts_headings_first(void) {
  g_autoptr(GPtrArray) found = fg_manual_search("sound MAKER");
  g_assert_cmpstr(((FgOption *)found->pdata[0])->value, ==, "sound.md#the-sound-maker");
  g_autoptr(GPtrArray) none = fg_manual_search("xyzzy");
  g_assert_cmpuint(none->len, ==, 0);
}

static void test_no_two_commands_share_a_key(void) {
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  FG_EACH_COMMAND (section, command) {
    g_auto(GStrv) keys = g_strsplit(command->keys ? command->keys : "", "|", -1);
    for (char **key = keys; *key; key++) {
      guint keyval = 0;
      GdkModifierType modifiers = 0;
      g_assert_true(gtk_accelerator_parse(*key, &keyval, &modifiers));
      if (command->binding != FG_KEYS_ELSEWHERE &&
          !g_hash_table_add(taken, gtk_accelerator_name(keyval, modifiers)))
        g_test_fail_printf("%s is taken twice", *key);
    }
  }
}

static gboolean completes(FgDeed deed, const FgTally *before, const FgProject *project) {
  FgTally now = {0};
  fg_guide_tally(project, &now);
  return fg_guide_is_done(&(FgGuideStep){.deed = deed}, before, &now);
}

static void place(FgProject *project, const char *actor) {
  FgInstance *instance = fg_record_new(project, FG_RECORD_INSTANCE);
  instance->actor = ((FgRecord *)fg_records_find_named(project->actors, actor))->id;
  g_ptr_array_add(((FgScene *)project->scenes->pdata[0])->instances, instance);
}

static void test_guide_notices_only_its_deed(void) {
  g_autoptr(FgProject) project = fg_template_load(FG_GUIDE_TEMPLATE, NULL);
  FgTally before = {0};
  fg_guide_tally(project, &before);
  place(project, "Coin");
  for (FgDeed deed = 0; deed < FG_DEED_COUNT; deed++)
    g_assert_cmpint(completes(deed, &before, project), ==, deed == FG_DEED_PLACE);
  place(project, "Beetle");
  g_assert_true(completes(FG_DEED_ENEMY, &before, project));
  FgOwner *hero = fg_records_find(project->actors, fg_guide_find_subject(project, NULL, FG_GUIDE_HERO));
  g_assert_cmpstr(hero->name, ==, "Hero");
  fg_properties_set(project, hero->properties, "JumpHeight", NULL, 5);
  g_assert_true(completes(FG_DEED_JUMP, &before, project));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/help/markdown", test_markdown);
  g_test_add_func("/help/every-link-leads-somewhere", test_every_link_leads_somewhere);
  g_test_add_func("/help/search-puts-headings-first", test_search_puts_headings_first);
  g_test_add_func("/help/no-two-commands-share-a-key", test_no_two_commands_share_a_key);
  g_test_add_func("/help/guide-notices-only-its-deed", test_guide_notices_only_its_deed);
  return g_test_run();
}
