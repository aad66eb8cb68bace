policy_lib = static_library('policy', 'approval.cpp', 'columns.cpp', 'public_text.cpp', 'redact.cpp', dependencies: [core_dep, re2_dep, utf8proc_dep])
policy_dep = declare_dependency(link_with: policy_lib, dependencies: core_dep)
