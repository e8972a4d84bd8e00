package hooks

// The generated code is put together from these. Each takes a value that the walk has checked, or nil
// for one that is absent.

func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

func asEnum[T ~string](value any) T {
	return T(as[string](value))
}

func pointerTo[T any](value T) *T {
	return &value
}

func optional[T any](convert func(any) T) func(any) *T {
	return func(value any) *T {
		if value == nil {
			return nil
		}
		return pointerTo(convert(value))
	}
}

func listOf[T any](convert func(any) T) func(any) []T {
	return func(value any) []T {
		items := as[[]any](value)
		list := make([]T, len(items))
		for index, item := range items {
			list[index] = convert(item)
		}
		return list
	}
}

//lint:ignore U1000 Only a spec with a map in a request needs it.
func mapOf[T any](convert func(any) T) func(any) map[string]T {
	return func(value any) map[string]T {
		members := map[string]T{}
		for key, member := range as[map[string]any](value) {
			members[key] = convert(member)
		}
		return members
	}
}
