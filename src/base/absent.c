// Stand-ins that let the program link until the real functions exist.
long cairn_content_hash(void);
__attribute__((weak)) long cairn_content_hash(void)
{
    return 0;
}
long cairn_content_package_at(void);
__attribute__((weak)) long cairn_content_package_at(void)
{
    return 0;
}
long cairn_content_read_file(void);
__attribute__((weak)) long cairn_content_read_file(void)
{
    return 0;
}
long cairn_content_read_mods(void);
__attribute__((weak)) long cairn_content_read_mods(void)
{
    return 0;
}
long cairn_folder_stamp(void);
__attribute__((weak)) long cairn_folder_stamp(void)
{
    return 0;
}
long cairn_load_from_memory(void);
__attribute__((weak)) long cairn_load_from_memory(void)
{
    return 0;
}
long cairn_replay_agrees(void);
__attribute__((weak)) long cairn_replay_agrees(void)
{
    return 0;
}
long cairn_replay_check(void);
__attribute__((weak)) long cairn_replay_check(void)
{
    return 0;
}
long cairn_replay_create(void);
__attribute__((weak)) long cairn_replay_create(void)
{
    return 0;
}
long cairn_replay_destroy(void);
__attribute__((weak)) long cairn_replay_destroy(void)
{
    return 0;
}
long cairn_replay_frame_count(void);
__attribute__((weak)) long cairn_replay_frame_count(void)
{
    return 0;
}
long cairn_replay_from_file(void);
__attribute__((weak)) long cairn_replay_from_file(void)
{
    return 0;
}
long cairn_replay_input(void);
__attribute__((weak)) long cairn_replay_input(void)
{
    return 0;
}
long cairn_replay_origin_of(void);
__attribute__((weak)) long cairn_replay_origin_of(void)
{
    return 0;
}
long cairn_replay_record(void);
__attribute__((weak)) long cairn_replay_record(void)
{
    return 0;
}
long cairn_replay_to_file(void);
__attribute__((weak)) long cairn_replay_to_file(void)
{
    return 0;
}
long cairn_save_add_content(void);
__attribute__((weak)) long cairn_save_add_content(void)
{
    return 0;
}
long cairn_save_data_free(void);
__attribute__((weak)) long cairn_save_data_free(void)
{
    return 0;
}
long cairn_save_data_read(void);
__attribute__((weak)) long cairn_save_data_read(void)
{
    return 0;
}
long cairn_save_to_file(void);
__attribute__((weak)) long cairn_save_to_file(void)
{
    return 0;
}
long cairn_save_to_memory(void);
__attribute__((weak)) long cairn_save_to_memory(void)
{
    return 0;
}
long cairn_scenario_add_content(void);
__attribute__((weak)) long cairn_scenario_add_content(void)
{
    return 0;
}
long cairn_scripts_create(void);
__attribute__((weak)) long cairn_scripts_create(void)
{
    return 1;
}
long cairn_scripts_destroy(void);
__attribute__((weak)) long cairn_scripts_destroy(void)
{
    return 0;
}
long cairn_scripts_load(void);
__attribute__((weak)) long cairn_scripts_load(void)
{
    return 0;
}
long cairn_scripts_rebuild(void);
__attribute__((weak)) long cairn_scripts_rebuild(void)
{
    return 0;
}
long cli_close_trace(void);
__attribute__((weak)) long cli_close_trace(void)
{
    return 1;
}
long cli_drain_trace(void);
__attribute__((weak)) long cli_drain_trace(void)
{
    return 0;
}
long cli_open_trace(void);
__attribute__((weak)) long cli_open_trace(void)
{
    return 0;
}
