castellan_test(editor editor)
