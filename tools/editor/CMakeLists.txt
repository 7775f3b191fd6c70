castellan_module(editor USES screens analysis PkgConfig::imgui)
