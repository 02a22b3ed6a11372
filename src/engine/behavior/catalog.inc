/* Every descriptor but those of FgEvent, in the order in which the pickers show them. To add one, write it beside
 * its kin as fg_action_NAME or the like, and name it here. */

/* Properties */
FILTER(holds)
ACTION(set)
ACTION(add)
ACTION(tween)

/* States */
EVENT(state_entered)
EVENT(animation_end)
ACTION(set_state)
FUNCTION(has_state)

/* Motion */
EVENT(path_end)
EVENT(leave_scene)
ACTION(move_toward)
ACTION(move_away)
ACTION(move_at)
ACTION(push)
ACTION(push_toward)
ACTION(turn_toward)
ACTION(turn_to)
ACTION(stop)
ACTION(bounce)
ACTION(follow_path)
ACTION(find_path)
ACTION(attach)
ACTION(detach)
ACTION(wrap)
ACTION(stay_inside)
FUNCTION(speed)
FUNCTION(heading)
FUNCTION(angle)
FUNCTION(touching)
FUNCTION(solid_at)
FUNCTION(blocked)

/* Input */
EVENT(click)
EVENT(pointer_enter)
EVENT(pointer_leave)
EVENT(player_join)
EVENT(player_leave)
FUNCTION(pointer_x)
FUNCTION(pointer_y)
FUNCTION(pointer_over)
FUNCTION(pointer_down)
FUNCTION(stick_x)
FUNCTION(stick_y)
FUNCTION(right_stick_x)
FUNCTION(right_stick_y)
FUNCTION(sender)
FUNCTION(players)

/* Instances */
FILTER(nearest)
FILTER(can_see)
FUNCTION(count)
FUNCTION(distance)
FUNCTION(angle_to)
FUNCTION(can_see)
FUNCTION(nearest_x)
FUNCTION(nearest_y)
ACTION(spawn)
ACTION(shoot)
ACTION(disappear)

/* Time and flow */
FILTER(cooldown)
FILTER(chance)
FILTER(once)
ACTION(wait)
ACTION(repeat)
ACTION(for_each)
ACTION(only_if)
FUNCTION(index)
ACTION(pause)
ACTION(resume)
FUNCTION(paused)
FUNCTION(time)

/* Scenes */
ACTION(change_scene)
ACTION(go_to_scene_named)
ACTION(open_overlay)
ACTION(close_overlay)
ACTION(forget_scenes)
FUNCTION(scene_name)

/* Camera */
ACTION(camera_follow)
ACTION(camera_move)
ACTION(camera_zoom)
ACTION(camera_shake)
ACTION(camera_bounds)
FUNCTION(camera_x)
FUNCTION(camera_y)

/* Showing */
ACTION(say)
ACTION(ask)
ACTION(particles)
ACTION(show_bar)
ACTION(show_layer)
FUNCTION(talking)
FUNCTION(asking)

/* Sound */
ACTION(play_sound)
ACTION(stop_sounds)
ACTION(play_music)
ACTION(set_music)
ACTION(stop_music)

/* Messages */
ACTION(send)
ACTION(log)

/* Scripts */
ACTION(run_code)
ACTION(attach_script)
ACTION(detach_script)

/* Numbers */
FUNCTION(abs)
FUNCTION(min)
FUNCTION(max)
FUNCTION(clamp)
FUNCTION(floor)
FUNCTION(ceil)
FUNCTION(round)
FUNCTION(sqrt)
FUNCTION(sin)
FUNCTION(cos)
FUNCTION(random)
FUNCTION(random_int)
FUNCTION(sign)
FUNCTION(lerp)
FUNCTION(approach)

/* Text and lists */
ACTION(append)
ACTION(insert)
ACTION(set_item)
ACTION(remove_at)
ACTION(remove_value)
FUNCTION(list)
FUNCTION(item)
FUNCTION(length)
FUNCTION(contains)
FUNCTION(position)
FUNCTION(part)
FUNCTION(sorted)
FUNCTION(reversed)
FUNCTION(shuffled)
FUNCTION(pick)
FUNCTION(sum)
FUNCTION(join)
FUNCTION(split)
FUNCTION(upper)
FUNCTION(lower)
FUNCTION(trim)
FUNCTION(replace)
FUNCTION(number)
FUNCTION(text)
FUNCTION(pad)
FUNCTION(fixed)
FUNCTION(clock)

#undef EVENT
#undef FILTER
#undef ACTION
#undef FUNCTION
