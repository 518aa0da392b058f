llkfuzz: 1
# semaphore on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-SEM-1(index)
  - V-SEM-2(posts)
  - V-SEM-3(posts gets index)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {index: 8}, pack: [semaphore_post, semaphore_read]}
  - {with: {index: 8, posts: 0}, pack: [semaphore_get, semaphore_read]}
  - {with: {index: 9}, pack: [semaphore_post, semaphore_read]}
  - {with: {index: 9, posts: 0}, pack: [semaphore_get, semaphore_read]}
  - {with: {posts: 16, gets: 16}, pack: [semaphore_post, semaphore_get]}
  - {with: {index: 255}, pack: [semaphore_post, semaphore_read]}
  - {with: {index: 255, posts: 0}, pack: [semaphore_get, semaphore_read]}
