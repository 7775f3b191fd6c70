castellan_module(editor USES assets)
