castellan_module(editor USES screens analysis bundle PkgConfig::imgui)
